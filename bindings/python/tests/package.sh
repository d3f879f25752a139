#!/bin/sh
# Installs the Python package in each way, into a new environment, and runs its tests, docs and examples.
root=$(cd "$(dirname "$0")/../../.." && pwd)
. "$root/.ci/common.sh"
. "$root/.ci/release/common.sh"
leave_checkout
python3 -m venv env
quietly env/bin/pip install --no-compile -r "$root/bindings/python/tests/requirements.txt"
export PATH="$scratch/env/bin:$PATH" CARGO_TARGET_DIR="$scratch/target" OPENBLAS_NUM_THREADS=1

installs() {
    quietly pip uninstall -y gridrules
    quietly pip install "$1"
    for file in LICENSE-APACHE LICENSE-MIT bindings/python/THIRD-PARTY-NOTICES; do
        cmp env/lib/*/site-packages/gridrules-*/licenses/$file "$root/$file"
    done
    snippet "$root/docs/python.md" python 1 > first.py
    [ "$(python -I first.py)" = "$(snippet "$root/docs/python.md" output 1)" ]
}

# The wheel is built from the sdist, which shows that both install.
(cd gridrules && quietly maturin sdist --out ..)
quietly pip wheel --no-deps gridrules-*.tar.gz
installs "$(ls gridrules-*-abi3-*.whl)[gymnasium,pettingzoo]"
pytest -q -p no:cacheprovider gridrules/bindings/python/tests
(cd gridrules && quietly env CARGO_PROFILE_DEV_OPT_LEVEL=0 maturin generate-stubs --out bindings/python)
git -C gridrules diff --exit-code || { echo '_native.pyi is stale: run `maturin generate-stubs --out bindings/python`'; exit 1; }
sh "$root/docs/snippets.sh" --both python 'python -I "$1"'
python -I "$root/examples/python/train.py"
quietly python -I "$root/examples/python/label.py" --positions 200
[ "$(grep -c '^[1-7]*,-\?[0-9]*,[1-7]' labels.csv)" = 200 ]
rm labels.csv
still_works examples/python/train.py python -I "$release/examples/python/train.py"
still_works examples/python/label.py python -I "$release/examples/python/label.py" --positions 200
still_works examples/python:types mypy --config-file "$root/bindings/python/mypy.ini" "$release/examples/python"

# These are copies of the same sources. Dating the build ahead has Cargo only check that each is there.
for source in "$scratch/gridrules" "git+$url"; do
    find target -exec touch -d "$(date -d tomorrow)" {} +
    installs "$source"
done
