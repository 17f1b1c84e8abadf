#!/usr/bin/env bash
# Installs the Python package in each way that pip can, and tests it where it is installed.
source "$(dirname "$0")/common.sh"

copy_repository source
cp source/bindings/python/examples/*.py .
mkdir tests && cp -r source/tests/{python,stored} tests
# Only one environment has OpenSpiel, so its test stands apart, beside its example.
mv tests/python/test_open_spiel.py .
unset LD_LIBRARY_PATH

# use NAME PYTHON PACKAGE... makes an environment, and puts it first on the PATH.
use() {
    echo "$("$2" -VV):"
    "$2" -m venv "$1"
    PATH=$scratch/$1/bin:$PATH
    quietly pip install --no-compile pytest "${@:3}"
}

# The example uses only ctypes, so one of the package's own functions is called as well.
check_install() {
    same "installed from $1" "$example_answers" "$(python3 example.py)"
    same "its calls" "[1, 3, 4, 6]" "$(python3 -c 'import puzzles; print(puzzles.play([1, 3, 4], 2))')"
}

# pip_build PIP_ARGUMENT... builds in a new folder, but these builds share cargo's work.
pip_build() {
    local build
    build=$(mktemp -d -p "$scratch")
    share_cargo "$build" "$scratch/cargo"
    quietly pip "$@" --config-settings "build-dir=$build"
}

use usual python3 build mypy numpy pillow pyinstaller open_spiel==2.0.2
quietly python3 -m build --sdist --outdir dist source
pip_build wheel --no-deps -w dist ./source
wheel=$(echo dist/*-cp311-abi3-*.whl)
# Only the wheel gets the full tests, so these two leave their C unoptimised.
unoptimised=(--config-settings cmake.define.CMAKE_C_FLAGS_RELEASE=-DNDEBUG)
pip_build install -e ./source "${unoptimised[@]}"
check_install "the folder, as editable"
pip_build install --force-reinstall --no-cache-dir dist/*.tar.gz "${unoptimised[@]}"
check_install "the source archive"
for way in "git+file://$scratch/source" "$wheel"; do
    quietly pip install --force-reinstall --no-cache-dir "$way"
    check_install "${way##*/}"
done

pytest -q tests test_open_spiel.py
code_in python.md python >manual.py
quietly python3 manual.py
quietly mypy --strict example.py batch.py open_spiel_bot.py manual.py
quietly python3 -m mypy.stubtest puzzles._native
echo "ok: the manual's code runs, its types check, and the stubs fit the module"
same "a batch of games" "Against skill 10: 0 won, 0 drawn, 4 lost." \
    "$(python3 source/bindings/python/examples/batch.py --games 4 --size 5 --skill 10)"

cat example.py manual.py | grep -vE 'numpy|PIL|Image' >frozen.py
quietly pyinstaller --distpath frozen frozen.py
same "frozen by PyInstaller" "$example_answers" "$(frozen/frozen/frozen)"

use newest "$PUZZLES_PYTHONS/newest/bin/python" numpy pillow "$wheel"
pytest -q tests

use oldest "$PUZZLES_PYTHONS/oldest/bin/python" numpy pillow
pip_build install ./source
pytest -q tests

use free-threaded "$PUZZLES_PYTHONS/free-threaded/bin/python"
pip_build install ./source
pytest -q tests/python/test_{threads,copies}.py
