import QtQuick
import Scriber

PlainText {
    font.weight: Font.DemiBold
    Accessible.role: Accessible.Heading
}
