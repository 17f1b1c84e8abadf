/* The start-up code that MSVC's msvcrt.lib holds. The rest of that library is imports. */
int __cdecl main(void);
void __cdecl exit(int status);

void __cdecl mainCRTStartup(void) { exit(main()); }
