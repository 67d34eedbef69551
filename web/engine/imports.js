// Emscripten's side of src/core/browser/script.cpp. `libraries` is index.ts, which build.mjs puts in scope.
addToLibrary({
  $scriptResult: null,

  vedette_call_script__deps: ["$scriptResult", "$UTF8ToString"],
  vedette_call_script: (name, bounds, count) => {
    const bound = (at) => HEAPU32[bounds / 4 + at];
    const given = Array.from({ length: count }, (_, at) => HEAPU8.subarray(bound(2 * at), bound(2 * at + 1)));
    scriptResult = libraries[UTF8ToString(name)](...given);
    return scriptResult?.length ?? -1;
  },

  vedette_take_result__deps: ["$scriptResult"],
  vedette_take_result: (room) => {
    HEAPU8.set(scriptResult, room);
    scriptResult = null;
  },
});
