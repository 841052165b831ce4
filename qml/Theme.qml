pragma Singleton
import QtQuick

// Colours, spacing and type. The model is the brightest thing in the window, and the selection the only saturated one.
QtObject {
    readonly property color panel: "#23262b"
    readonly property color bar: "#1c1e22"
    readonly property color raised: "#2e3239"
    readonly property color sunken: "#191b1f"
    readonly property color hover: "#373c44"
    readonly property color line: "#3a3f47"
    readonly property color skyTop: "#454b55"
    readonly property color skyBottom: "#282b31"

    readonly property color text: "#dcdfe4"
    readonly property color quietText: "#9aa1ab"
    readonly property color disabledText: "#666c76"

    readonly property color accent: "#ff991a"
    readonly property color accentOnAccent: "#1aa3ff"
    readonly property color accentWash: "#54401f"
    readonly property color edge: "#14161a"
    readonly property color error: "#f09088"
    readonly property color warning: "#e2c57c"
    readonly property color axisX: "#d9837d"
    readonly property color axisY: "#8fbf86"
    readonly property color axisZ: "#80a8e0"
    readonly property color handleX: "#ff6b63"
    readonly property color handleY: "#6fdc63"
    readonly property color handleZ: "#5aa2ff"

    // Sizes are multiples of 4, which are whole device pixels at every common ratio.
    readonly property int gap: 4
    readonly property int padding: 12
    readonly property int rowHeight: 24
    readonly property int menuHeight: 28
    readonly property int toolbarHeight: 36
    readonly property int radius: 4

    readonly property int textSize: 12
    readonly property int smallTextSize: 11
    readonly property int titleSize: 22

    // For shaders, to which Qt would pass a colour converted to linear light.
    function srgb(value: color): vector3d {
        return Qt.vector3d(value.r, value.g, value.b);
    }
}
