/* A stand-in for what console programs use of <windows.h>. Nothing waits or draws. */
#pragma once

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef int BOOL;
typedef unsigned char BYTE;
typedef short SHORT;
typedef unsigned short WORD;
typedef unsigned UINT;
typedef unsigned DWORD;
typedef long long LONGLONG;
typedef unsigned long long ULONGLONG;
typedef void* HANDLE;
typedef struct {
  SHORT X, Y;
} COORD;
typedef struct {
  DWORD dwSize;
  BOOL bVisible;
} CONSOLE_CURSOR_INFO;
typedef struct {
  LONGLONG QuadPart;
} LARGE_INTEGER;

#define TRUE 1
#define FALSE 0
#define MAXINT 0x7fffffff
#define CP_UTF8 65001
#define STD_INPUT_HANDLE (-10)
#define STD_OUTPUT_HANDLE (-11)
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8
#define BACKGROUND_BLUE 16
#define BACKGROUND_GREEN 32
#define BACKGROUND_RED 64
#define BACKGROUND_INTENSITY 128

#define Sleep(milliseconds) ((void)0)
#define Beep(...) 1
#define GetTickCount() 0U
#define GetTickCount64() 0ULL
#define QueryPerformanceCounter(count) ((count)->QuadPart = 1)
#define QueryPerformanceFrequency(count) ((count)->QuadPart = 1)
#define GetStdHandle(which) ((HANDLE)0)
#define GetConsoleCursorInfo(...) 1
#define SetConsoleCP(page) 1
#define SetConsoleOutputCP(page) 1
#define SetConsoleCursorInfo(...) 1
#define SetConsoleCursorPosition(...) 1
#define SetConsoleTextAttribute(...) 1
#define SetConsoleTitle(...) 1
#define SetConsoleTitleA(...) 1
#define ZeroMemory(place, size) memset(place, 0, size)
