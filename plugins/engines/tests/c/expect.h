#pragma once

#include <stdio.h>
#include <stdlib.h>

#define EXPECT(condition)                                                                          \
    ((condition) ? (void)0 : (fprintf(stderr, "Line %d: %s\n", __LINE__, #condition), exit(1)))

static char packBytes[1 << 16];

static size_t readPackBytes(const char* path) {
    FILE* file = fopen(path, "rb");
    EXPECT(file);
    const size_t size = fread(packBytes, 1, sizeof packBytes, file);
    fclose(file);
    return size;
}
