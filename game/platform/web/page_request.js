// An Emscripten library, which implements the function of page_request.hpp.
addToLibrary({
  // SDL's sound needs the last two functions, and does not ask for them itself.
  page_request__deps: ["$UTF8ToString", "$autoResumeAudioContext", "$dynCall"],
  page_request: (name, argument) => Module["requests"][UTF8ToString(name)](UTF8ToString(argument)),
});
