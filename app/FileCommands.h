#pragma once

#include <QString>

#include <optional>

// The commands that work on one file. Each returns the exit code.
namespace scriber {

int printMatches(const QString& path, const QString& query, bool asJson);

int printClashes(const QString& path, bool asJson);

/// Parts that `only` finds, or finds a face of, are kept. Parts that `without` finds are dropped; holes, fillets and
/// faces that it finds are removed from their parts.
int convert(const QString& from, const QString& to, const std::optional<QString>& only,
            const std::optional<QString>& without);

} // namespace scriber
