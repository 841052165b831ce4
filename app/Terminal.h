#pragma once

#include "ui/Editor.h"

namespace scriber {

enum ExitCode : std::uint8_t { Success = 0, Failure = 1, WrongUsage = 2 };

/// A line of results. Nothing else goes to stdout.
void printResult(const QString& line);
/// A line for the person at the terminal, on stderr.
void printNote(const QString& line);

/// Prints the sentence to stderr, and returns `Failure`.
int fail(const QString& sentence);

/// Prints the editor's warnings and errors to stderr and, if that is a terminal, the progress of its jobs.
void reportOnTerminal(Editor& editor);

} // namespace scriber
