#pragma once

#include "core/problem.hpp"

/// Libraries that few calls need are loaded on first use, so that no other command starts later for them.
namespace hanoi::native {

/// It stays loaded.
Result<void> loadLibrary(const char* name);

void* loadedSymbol(const char* name);

} // namespace hanoi::native

#define HANOI_QUOTED(text) #text

/// A function of a library that has been loaded, with the type that its header declares.
#define HANOI_LOADED(function)                                                                               \
    ([] {                                                                                                    \
        static void* const symbol = hanoi::native::loadedSymbol(HANOI_QUOTED(function));                     \
        return reinterpret_cast<decltype(&(function))>(symbol);                                              \
    }())
