/* Has MinGW's runtime expand * and ? in the arguments, as no Windows shell does. */
int _dowildcard = -1;
