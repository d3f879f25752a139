# Drives a program's window under Xvfb, and sees it through its title and its pixels.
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

# eventually COMMAND...: the command succeeds within half a minute.
eventually() {
    for _ in $(seq 600); do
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
click() { point "$1" "$2" && xdotool click 1; }
pixel() { import -window "$window" -crop "1x1+$1+$2" -depth 8 -format '%[hex:p{0,0}]' info:; }
differs() { [ "$(pixel "$1" "$2")" != "$3" ]; }
