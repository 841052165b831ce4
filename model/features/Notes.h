#pragma once

#include "model/features/Build.h"

namespace scriber {

inline void addToNote(Build& build, const QString& sentence)
{
    build.note = (build.note + u' ' + sentence).trimmed();
}

} // namespace scriber
