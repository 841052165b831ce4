import QtQuick
import Scriber

// Marks a selected row by shape, as well as its colour does.
Rectangle {
    width: 3
    height: parent.height
    color: Theme.accentText
}
