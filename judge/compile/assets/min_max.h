/* The min and max that Visual Studio's <stdlib.h> gives to C, and <windows.h> to any program. */
#pragma once

#define windows_min(a, b) ((a) < (b) ? (a) : (b))
#define windows_max(a, b) ((a) > (b) ? (a) : (b))
