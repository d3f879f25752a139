// Reading and replacing a whole file, shared by several examples.
#ifndef FILE_H
#define FILE_H

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_PATH = 4096 };

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

// SDL gives paths in UTF-8, which Windows' fopen does not accept. A path that is not valid UTF-8 is
// read in the system's code page, like main's arguments. A path that is too long fails to open.
static inline const wchar_t *widen(const char *path, wchar_t wide[MOST_PATH]) {
    return MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, MOST_PATH) ||
                   MultiByteToWideChar(CP_ACP, 0, path, -1, wide, MOST_PATH)
               ? wide
               : L"?";
}

static inline FILE *open_file(const char *path, int to_write) {
    wchar_t wide[MOST_PATH];
    return _wfopen(widen(path, wide), to_write ? L"wb" : L"rb");
}

static inline int remove_file(const char *path) {
    wchar_t wide[MOST_PATH];
    return _wremove(widen(path, wide));
}

// Windows' rename refuses to replace a file.
static inline int move_file(const char *from, const char *to) {
    wchar_t source[MOST_PATH], target[MOST_PATH];
    if (MoveFileExW(widen(from, source), widen(to, target), MOVEFILE_REPLACE_EXISTING)) return 0;
    errno = EACCES;
    return -1;
}
#else
#define open_file(path, to_write) fopen(path, (to_write) ? "wb" : "rb")
#define remove_file remove
#define move_file rename
#endif

// Returns the file's bytes, which the caller frees, or prints an error and returns NULL. Reading
// stops soon after the library's limit of 256 MiB, so that the library reports the size.
static inline char *read_file(const char *path, size_t *len) {
    FILE *file = open_file(path, 0);
    char *text = NULL;
    int ok = file != NULL;
    *len = 0;
    for (size_t room = 4096; ok && !feof(file) && *len <= (size_t)256 << 20; room *= 2) {
        char *larger = realloc(text, room);
        if (larger) {
            text = larger;
            *len += fread(text + *len, 1, room - *len, file);
        }
        ok = larger && !ferror(file);
    }
    if (!ok) {
        perror(path);
        free(text);
    }
    if (file) fclose(file);
    return ok ? text : NULL;
}

// Writes a text and a newline to a temporary file, and renames that to the path, so that a failure
// loses nothing. Returns 0 if it fails, with the cause in errno.
static inline int replace_file(const char *path, const char *text) {
    char draft[MOST_PATH];
    errno = ENAMETOOLONG;
    if (snprintf(draft, sizeof draft, "%s.draft", path) >= (int)sizeof draft) return 0;
    FILE *file = open_file(draft, 1);
    if (!file) return 0;
    const int written = fprintf(file, "%s\n", text) > 0;
    if (fclose(file) == 0 && written && move_file(draft, path) == 0) return 1;
    const int cause = errno;
    remove_file(draft);
    errno = cause;
    return 0;
}

#endif
