// What the judge's older GCC gave a C++ source unasked. It is included first, but only if the
// source does not build without it.

// <iostream> and the containers used to bring this in.
#include <cstdint>

#ifdef _LIBCPP_VERSION
#include <algorithm>
#include <numeric>

// GCC's library lets anyone use these. Clang's has a __gcd that refuses a signed number, and no __lg.
namespace std {
template <class T> constexpr T monomino_gcd(T a, T b) { return b ? monomino_gcd<T>(b, a % b) : a; }
template <class T> constexpr T monomino_lg(T n) { return 63 - __builtin_clzll(n); }
}
#define __gcd monomino_gcd
#define __lg monomino_lg
#else
// From GCC 13 on, this fails to build below a `#pragma GCC target`.
#include <bits/allocator.h>
#endif
