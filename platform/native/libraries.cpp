#include "native/libraries.hpp"

#include <dlfcn.h>

namespace hanoi::native {

Result<void> loadLibrary(const char* name) {
    if (::dlopen(name, RTLD_LAZY | RTLD_GLOBAL) == nullptr)
        return fail(Fault::libraryMissing, {{"name", name}});
    return {};
}

void* loadedSymbol(const char* name) {
    return ::dlsym(RTLD_DEFAULT, name);
}

} // namespace hanoi::native
