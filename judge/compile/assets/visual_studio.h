/* Stand-ins for the functions that only Visual Studio's C library has. For C and C++. */
#pragma once

#include <stdio.h>

#ifdef __cplusplus
extern "C" char* gets(char*);
#else
char* gets(char*);
#endif

typedef int errno_t;

#define gets_s(line, ...) gets(line)
#define fopen_s(file, name, mode) ((*(file) = fopen(name, mode)) == NULL)
#define freopen_s(file, name, mode, old) ((*(file) = freopen(name, mode, old)) == NULL)
#define _countof(array) (sizeof(array) / sizeof((array)[0]))
