pragma Singleton
import QtQuick

// Colours, spacing and type. The selection is the only saturated thing in the window. Text has a contrast of at least 4.5
// on each ground that it stands on.
QtObject {
    property bool isDark: true

    readonly property color panel: isDark ? "#23262b" : "#f1f2f4"
    readonly property color bar: isDark ? "#1c1e22" : "#e6e8eb"
    readonly property color raised: isDark ? "#2e3239" : "#fbfbfc"
    readonly property color sunken: isDark ? "#191b1f" : "#ffffff"
    readonly property color hover: isDark ? "#373c44" : "#d5d9df"
    readonly property color line: isDark ? "#3a3f47" : "#cdd1d8"
    readonly property color skyTop: isDark ? "#454b55" : "#f4f6f9"
    readonly property color skyBottom: isDark ? "#282b31" : "#cfd5de"
    readonly property color grid: isDark ? "#ffffff" : "#101828"

    readonly property color text: isDark ? "#dcdfe4" : "#1d2127"
    readonly property color quietText: isDark ? "#a4abb5" : "#535a65"
    readonly property color disabledText: isDark ? "#6e747e" : "#969ca6"

    readonly property color accent: "#ff991a"
    readonly property color accentOnAccent: "#1aa3ff"
    readonly property color accentText: isDark ? accent : "#8c4500"
    readonly property color accentWash: isDark ? "#54401f" : "#ffe0b5"
    readonly property color focus: isDark ? "#7ab8ff" : "#0b62d0"
    readonly property color edge: "#14161a"
    readonly property color error: isDark ? "#f09088" : "#b3261e"
    readonly property color warning: isDark ? "#e2c57c" : "#7a5800"
    readonly property color axisX: isDark ? "#d9837d" : "#b5403a"
    readonly property color axisY: isDark ? "#8fbf86" : "#35782c"
    readonly property color axisZ: isDark ? "#80a8e0" : "#2c5fb0"
    readonly property color handleX: "#ff6b63"
    readonly property color handleY: "#6fdc63"
    readonly property color handleZ: "#5aa2ff"
    readonly property color cube: isDark ? "#69717e" : "#ffffff"
    readonly property color cubeText: isDark ? "#ffffff" : text
    readonly property color cubeHover: isDark ? "#b8741c" : "#ffc675"
    readonly property color cubeArrowHover: isDark ? accent : "#e07800"

    // It lies over the model while a sketch is open, so that the sketch shows on any part.
    readonly property color veil: isDark ? "#991f2227" : "#80ffffff"
    readonly property color freeCurve: isDark ? "#6cb8ff" : "#0b62d0"
    readonly property color projectedCurve: isDark ? "#d9a6ff" : "#8a2fc4"
    readonly property color selectedCurve: isDark ? accent : "#e06f00"
    readonly property color faultyCurve: isDark ? "#ff6b63" : "#d01f14"
    // In the order of Mark::Ink.
    readonly property var inks: [handleX, handleY, handleZ, accentOnAccent, freeCurve, text, quietText, projectedCurve, selectedCurve, warning, faultyCurve]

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
    readonly property string codeFamily: "monospace"

    // For shaders, to which Qt would pass a colour converted to linear light.
    function srgb(value: color): vector3d {
        return Qt.vector3d(value.r, value.g, value.b);
    }
}
