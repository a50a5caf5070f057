// Swift's Glibc module lacks mallopt.
#include <malloc.h>
