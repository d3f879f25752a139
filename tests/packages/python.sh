#!/bin/sh
# Installs the Python package in each way, into a new environment, and runs its tests and docs.
. "$(dirname "$0")/common.sh"
python3 -m venv env
quietly env/bin/pip install -r "$root/bindings/python/tests/requirements.txt"
export PATH="$scratch/env/bin:$PATH"

for source in "$scratch/gridrules" wheel "git+$url"; do
    if [ "$source" = wheel ]; then
        quietly pip wheel --no-deps ./gridrules
        source=$(ls gridrules-*.whl)
    fi
    quietly pip install "$source"
    for file in LICENSE-APACHE LICENSE-MIT; do cmp env/lib/*/site-packages/gridrules-*/licenses/$file "$root/$file"; done
    pytest -q -p no:cacheprovider gridrules/bindings/python/tests
    for program in "$root"/tests/releases/*/program.py; do python -I "$program"; done
    sh "$root/tests/snippets.sh" python 'python -I "$1"'
    quietly pip uninstall -y gridrules
done
