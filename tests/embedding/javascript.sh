#!/usr/bin/env bash
# Packs the npm package in a copy of the checkout, and tests it where it is installed.
source "$(dirname "$0")/common.sh"

copy_checkout source
js=$scratch/source/bindings/js
(cd "$js" && quietly npm pack --pack-destination "$scratch" && quietly npm run check)
echo "ok: packed, type-checked and linted"

mkdir client && cd client
echo '{ "type": "module" }' >package.json
quietly npm install --offline --no-audit ../libpuzzles-*.tgz
cp "$js"/test/* "$js/scripts/serve.js" .
ln -s "$js/node_modules/playwright-core" node_modules/
quietly "$js/node_modules/.bin/tsc" --strict --noEmit --module nodenext client.mts
code_in javascript.md js >manual.js
node manual.js
copy_cases

install_as native
c++ -std=c++11 "${strict[@]}" -I../native/include native_games.cpp ../native/lib/libpuzzles.a -o native_games
node --test --test-concurrency=1 --test-reporter=spec ./*.test.js
