#!/usr/bin/env bash
# Installs the npm package from an archive and from a git URL, and tests it where it is installed.
source "$(dirname "$0")/common.sh"

copy_repository source
js=$scratch/source/bindings/js
cp -r "$js/test" client && cp -r "$js/scripts/serve.js" source/tests/stored client
cd client
copy_cases
install_as native
c++ -std=c++11 "${strict[@]}" -I../native/include native_games.cpp ../native/lib/libpuzzles.a -o native_games

reach_other_targets
(cd "$js" && quietly npm pack --pack-destination "$scratch" && quietly npm run check)
echo "ok: packed, type-checked and linted"
quietly npm ci --no-audit
quietly npm install --no-audit --no-save ../libpuzzles-*.tgz

mkdir from_git && echo '{ "type": "module" }' >from_git/package.json
(cd from_git && quietly npm config set allow-git=root --location=project)
(cd from_git && quietly npm install --no-audit "git+file://$scratch/source")

for project in . from_git; do
    code_in javascript.md js >"$project/manual.js"
    node "$project/manual.js"
    for kind in mts cts; do cp "$js/test/client.mts" "$project/types.$kind"; done
    quietly "$js/node_modules/.bin/tsc" --strict --noEmit --module node16 --lib es2022 "$project"/types.?ts
done
echo "ok: the manual's code runs, and the types check without the DOM, from an archive and from git"

code_in javascript.md cjs >jest.setup.cjs
node --test --test-concurrency=1 --test-reporter=spec ./*.test.js page/*.test.js
