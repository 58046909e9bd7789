# Read once for each generator: the .deb is the editor, and the archive is what a game builds with.
if(CPACK_GENERATOR STREQUAL DEB)
    set(CPACK_COMPONENTS_ALL editor)
else()
    set(CPACK_COMPONENTS_ALL runtime)
endif()
# The archive unpacks into a folder of its own, and the .deb must not.
string(COMPARE EQUAL ${CPACK_GENERATOR} TGZ CPACK_COMPONENT_INCLUDE_TOPLEVEL_DIRECTORY)
