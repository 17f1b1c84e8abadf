#!/usr/bin/env bash
# Installs the Python package in each way that pip can, and tests it where it is installed.
source "$(dirname "$0")/common.sh"

copy_checkout source
git -C source init -q
git -C source add -A
git -C source -c user.name=test -c user.email= commit -qm "A copy"
cp source/bindings/python/example.py .
unset LD_LIBRARY_PATH

python3 -m venv venv
PATH=$scratch/venv/bin:$PATH
quietly pip install build mypy numpy pillow pytest

# The wheel is built from the source archive, so that is shown to be whole.
quietly python3 -m build --outdir dist source
for way in "git+file://$scratch/source" dist/*.tar.gz dist/*-py3-none-*.whl; do
    quietly pip install --force-reinstall --no-cache-dir "$way"
    same "example.py after installing ${way##*/}" "$example_answers" "$(python3 example.py)"
done

cp -r source/tests/python tests
pytest -q tests
code_in python.md python >manual.py
quietly python3 manual.py
quietly mypy --strict example.py manual.py
echo "ok: the manual's code runs, and its types check"
