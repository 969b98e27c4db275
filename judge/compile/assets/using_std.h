/* Headers such as <iostream.h> came before namespaces. */
#pragma once

#ifdef __cplusplus
namespace std {}
using namespace std;
#endif
