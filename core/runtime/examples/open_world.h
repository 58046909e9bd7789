/* What the examples in C start with. */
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
static alm_status readPack(const char* path, alm_pack** pack, alm_error* error) {
    FILE* file = fopen(path, "rb");
    const long size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    void* bytes = size >= 0 && fseek(file, 0, SEEK_SET) == 0 ? malloc((size_t)size + 1) : NULL;
    alm_status status = ALM_ERROR_DATA;
    if (bytes && fread(bytes, 1, (size_t)size, file) == (size_t)size) {
        status = alm_load_pack(bytes, (size_t)size, pack, error);
    } else {
        *error = (alm_error){status, "file", "It cannot be read.", "Check its name."};
    }
    if (file) {
        fclose(file);
    }
    free(bytes);
    return status;
}

static alm_pack* loadPackFile(const char* path) {
    alm_pack* pack = NULL;
    alm_error error;
    const alm_status status = readPack(path, &pack, &error);
    if (status != ALM_OK) {
        fprintf(stderr, "%s: ", path);
    }
    check(status, &error);
    return pack;
}
