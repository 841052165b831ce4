import QtQuick
import Scriber

// The back of anything that floats over the window.
Rectangle {
    color: Theme.raised
    border.color: Theme.line
    radius: Theme.radius
}
