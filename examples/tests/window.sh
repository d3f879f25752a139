# Drives a program's window under Xvfb, and sees it through its title and its pixels.
# Give each step a line of its own: set -e overlooks a failure at the left of &&.
set -eu
scratch=$(mktemp -d)
passed=0

# launch COMMAND...: starts the program, and waits for its window.
launch() {
    "$@" &
    program=$!
    trap 'kill $program; wait $program; rm -rf "$scratch"' EXIT
    eventually has_window
}

# eventually COMMAND...: the command succeeds within a minute.
eventually() {
    deadline=$(($(date +%s) + 60))
    while [ "$(date +%s)" -lt $deadline ]; do
        "$@" && passed=$((passed + 1)) && return
        sleep 0.05
    done
    echo "never: $*, under the title: $(xdotool getwindowname "${window:-}")"
    exit 1
}
has_window() { window=$(xdotool search --onlyvisible --name '^gridrules'); }
has_title() { xdotool getwindowname "$window" | grep -q -- "$1"; }
says() { eventually has_title "$1"; }
point() { xdotool mousemove --window "$window" "$1" "$2"; }
click() { xdotool mousemove --window "$window" "$1" "$2" click 1; }
pixel() { import -window "$window" -crop "1x1+$1+$2" -depth 8 -format '%[hex:p{0,0}]' info:; }
shows() { [ "$(pixel "$1" "$2")" = "$3" ]; }
# A pixel that could not be read differs from nothing.
differs() { seen=$(pixel "$1" "$2") && [ -n "$seen" ] && [ -n "$3" ] && [ "$seen" != "$3" ]; }
