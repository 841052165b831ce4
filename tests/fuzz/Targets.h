#pragma once

#include <QByteArrayList>

#include <span>

namespace scriber {

/// One of Scriber's own parsers. Whatever it is fed, it must return, and what it accepts must be fit to use.
struct FuzzTarget {
    const char* name;
    /// Returns whether the input was accepted, and aborts on a fault.
    bool (*feed)(const QByteArray& input);
    QByteArrayList (*seeds)();
};

std::span<const FuzzTarget> fuzzTargets();

} // namespace scriber
