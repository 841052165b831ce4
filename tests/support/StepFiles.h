#pragma once

#include <QByteArray>
#include <QTemporaryDir>

namespace scriber {

// STEP text written by OpenCASCADE, for tests to read as it is or to alter.

/// A 10 mm cube called "NAME", stored in "MM", "M" or "INCH".
QByteArray cubeStep(const char* unit = "MM");
/// "Top" holds "Sub" twice, turned and moved; "Sub" holds a turned 10 x 20 x 30 "Block" with a corner at its origin.
QByteArray nestedStep();
/// A mid-grey cube with a red top, twice. The second, 20 along X, is overridden blue.
QByteArray coloredStep();
/// "Top" holds two cubes, "Left" and "Right".
QByteArray twoProductStep();
/// One product, "Pair", of two separate 10 mm cubes and a construction line 500 long.
QByteArray twoSolidStep();
/// One 10 x 10 face and no solid.
QByteArray sheetStep();
/// A 40 x 30 x 10 plate with a 4 mm hole, whose seam is half a turn from where its circles begin.
QByteArray turnedSeamStep();

/// Writes `nestedStep` into a folder as "top.step", with its block in "Block.stp".
void writeNestedAsFiles(const QString& folder);

/// Empty if it cannot be read.
QByteArray contentOf(const QString& path);

/// A folder that goes when the test does.
class Scratch : public QTemporaryDir {
public:
    /// Returns the path.
    QString write(const QString& name, const QByteArray& content) const;
};

} // namespace scriber
