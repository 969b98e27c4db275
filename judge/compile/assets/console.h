/* A stand-in for <conio.h>, with a user who has always just pressed Enter. For C and C++. */
#pragma once

static inline int getch(void) { return '\r'; }
static inline int _getch(void) { return '\r'; }
static inline int getche(void) { return '\r'; }
static inline int _getche(void) { return '\r'; }
static inline int kbhit(void) { return 1; }
static inline int _kbhit(void) { return 1; }
static inline void clrscr(void) {}
