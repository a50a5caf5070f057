// What a process on Linux needs before Swift's own code runs.

/// The command line, ended by a null pointer.
char *_Nullable const *_Nonnull startup_arguments(void);
