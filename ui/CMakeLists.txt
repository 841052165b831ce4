qt_add_library(scriber_ui STATIC)
set_target_properties(scriber_ui PROPERTIES AUTOMOC ON)
qt_add_qml_module(scriber_ui
    URI Scriber.Ui
    VERSION 1.0
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/imports/Scriber/Ui
    RESOURCE_PREFIX /imports
    DEPENDENCIES QtQuick QtQuick3D
)
set(rooms support view tools sketch editor render commands panels window)
add_rooms(scriber_ui 12 ${rooms})
# Qt's generated registration code includes headers by their bare names.
target_include_directories(scriber_ui PRIVATE ${rooms})
target_link_libraries(scriber_ui
    PUBLIC scriber_model Qt6::DBus Qt6::Quick Qt6::Quick3D
    PRIVATE Qt6::Concurrent Qt6::Widgets meshoptimizer::meshoptimizer)
use_headers(scriber_ui window_headers)
