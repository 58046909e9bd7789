# Read once for each generator: the .deb is the editor, and the archive is what a game builds with.
if(CPACK_GENERATOR STREQUAL DEB)
    set(CPACK_COMPONENTS_ALL editor)
else()
    set(CPACK_COMPONENTS_ALL runtime)
endif()
