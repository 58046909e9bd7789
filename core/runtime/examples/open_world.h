/* What both examples start with. */
#pragma once

#include <almanac/almanac.h>

#include <stdio.h>
#include <stdlib.h>

/* Ends the program if a call failed. A game would log the error and carry on. */
static void check(alm_status status, const alm_error* error) {
    if (status != ALM_OK) {
        fprintf(stderr, "%s: %s %s\n", error->place, error->cause, error->remedy);
        exit(1);
    }
}

/* The runtime takes bytes, and leaves files to the engine. */
static alm_pack* loadPackFile(const char* path) {
    FILE* file = fopen(path, "rb");
    const long size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    void* bytes = size >= 0 && fseek(file, 0, SEEK_SET) == 0 ? malloc((size_t)size + 1) : NULL;
    if (!bytes || fread(bytes, 1, (size_t)size, file) != (size_t)size) {
        perror(path);
        exit(1);
    }
    fclose(file);

    alm_pack* pack = NULL;
    alm_error error;
    const alm_status status = alm_load_pack(bytes, (size_t)size, &pack, &error);
    free(bytes);
    if (status != ALM_OK) {
        fprintf(stderr, "%s: ", path);
    }
    check(status, &error);
    return pack;
}
