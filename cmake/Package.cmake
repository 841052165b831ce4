# `cpack`, in the build folder, makes scriber and libscriber-picking-dev as Debian packages.

# No tool can see what Qt loads at run time, so those packages come from the list that ./run installs.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS tools/packages.txt)
file(READ tools/packages.txt packages)
string(REGEX MATCH "\n\\[run\\]\n([^[]*)" section "${packages}")
string(STRIP "${CMAKE_MATCH_1}" loaded_at_run_time)
string(REGEX REPLACE "[ \n]+" ", " loaded_at_run_time "${loaded_at_run_time}")

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Scriber project")
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME scriber)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS ${loaded_at_run_time})
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION "Select, measure, change and export solids and STEP assemblies.")

set(CPACK_DEBIAN_PICKING_PACKAGE_NAME libscriber-picking-dev)
set(CPACK_DEBIAN_PICKING_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_PICKING_PACKAGE_DEPENDS "libeigen3-dev, libhwy-dev")
set(CPACK_DEBIAN_PICKING_DESCRIPTION "Its ray and marquee picker, as the CMake target Scriber::picking.")
include(CPack)
