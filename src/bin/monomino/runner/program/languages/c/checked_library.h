// Turns on the C++ library's own checks of indices. Each version of clang's has a switch of its
// own, and refuses those of the others.
#define _GLIBCXX_ASSERTIONS 1
#if defined __cplusplus && defined __has_include
#if __has_include(<__assertion_handler>)
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_EXTENSIVE
#elif __has_include(<__assert>)
#define _LIBCPP_ENABLE_ASSERTIONS 1
#elif __has_include(<__debug>)
#define _LIBCPP_DEBUG 0
#endif
#endif
