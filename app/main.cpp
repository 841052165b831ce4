#include "app/Display.h"
#include "app/FileCommands.h"
#include "app/Info.h"
#include "app/Terminal.h"
#include "app/script/Script.h"
#include "qml/MainWindow.h"

#include <QProcess>

#include <CLI/CLI.hpp>

namespace scriber {
namespace {

QStringList toQt(const std::vector<std::string>& arguments)
{
    QStringList list;
    for (const std::string& argument : arguments)
        list.append(QString::fromStdString(argument));
    return list;
}

std::optional<QString> toQt(const std::optional<std::string>& argument)
{
    return argument ? std::optional(QString::fromStdString(*argument)) : std::nullopt;
}

int showWindow(QStringList files, const ImportOptions& options)
{
    Editor editor;
    Commands commands(editor);
    const auto window = MainWindow::show(editor, commands);
    if (!window)
        return fail(window.error());
    if (!files.empty())
        (*window)->shell().files()->openWith(files.takeFirst(), options);
    // A window holds one document, so each further file gets its own.
    QStringList flags;
    for (const auto& [flag, value] : {std::pair("--unit", options.unit), {"--encoding", options.encoding}})
        if (!value.isEmpty())
            flags << flag << value;
    for (const QString& file : std::as_const(files))
        QProcess::startDetached(QCoreApplication::applicationFilePath(), flags + QStringList{"--", file});
    return QApplication::exec();
}

int run(int argc, char** argv)
{
    CLI::App line("Scriber, a CAD modeler. With no command, it opens its window.", "scriber");
    line.set_version_flag("--version", "scriber " SCRIBER_VERSION);
    line.require_subcommand(0, 1);
    std::vector<std::string> files;
    line.add_option("FILE", files, "Files to open")->type_name("");

    std::string unit;
    std::string encoding;
    const CLI::IsMember isUnit({"mm", "cm", "m", "inch"});
    const auto addImportOptions = [&](CLI::App& command) {
        command.add_option("--unit", unit, "The unit of STL, OBJ and BREP files, which name none")->check(isUnit);
        command.add_option("--encoding", encoding, "The encoding of names, such as GBK, if it is detected wrongly");
    };
    addImportOptions(line);

    std::string file;
    bool asJson = false;
    const auto addFileCommand = [&](const char* name, const char* purpose) {
        CLI::App* command = line.add_subcommand(name, purpose);
        command->add_option("FILE", file, "A Scriber, STEP, IGES, BREP, STL, OBJ, glTF or 3MF file")
            ->required()
            ->type_name("");
        addImportOptions(*command);
        return command;
    };
    std::string query;
    CLI::App* info = addFileCommand("info", "Summarise a file");
    CLI::App* find = addFileCommand("find", "List what a query selects");
    find->add_option("QUERY", query, "Such as 'holes where diameter < 5'")->required()->type_name("");
    CLI::App* clashes = addFileCommand("clashes", "List the parts that overlap");
    for (CLI::App* command : {info, find, clashes})
        command->add_flag("--json", asJson, "Print JSON");

    std::string target;
    std::optional<std::string> only;
    std::optional<std::string> without;
    CLI::App* converter = addFileCommand("convert", "Convert a file, or a part of it");
    converter
        ->add_option("OUT", target,
                     "Ends in " + usualExtensions().toStdString() + ", .scriber, or .csv for a parts list")
        ->required()
        ->type_name("");
    converter->add_option("--only", only, "Keep only the parts that it finds")->type_name("QUERY");
    converter->add_option("--without", without, "Drop the parts, or remove the holes or fillets, that it finds")
        ->type_name("QUERY");
    std::string outUnit;
    bool isFine = false;
    converter->add_option("--out-unit", outUnit, "The unit to write in")->check(isUnit);
    converter->add_flag("--fine", isFine, "Mesh more finely, for STL, OBJ, glTF and 3MF");

    bool inWindow = false;
    std::vector<std::string> arguments;
    CLI::App* script = line.add_subcommand("run", "Run a JavaScript script");
    script->add_flag("--window", inWindow, "Run it in the window, then exit");
    script->add_option("SCRIPT", file, "The script")->required()->type_name("");
    script->add_option("ARG", arguments, "Given to the script as args")->type_name("");
    script->positionals_at_end();

    try {
        line.parse(argc, argv);
        if (!files.empty() && !line.get_subcommands().empty())
            throw CLI::ExtrasError(files);
    } catch (const CLI::ParseError& error) {
        return line.exit(error) == 0 ? Success : WrongUsage;
    }

    int programOnly = 1; // Qt would take arguments such as -style for itself.
    const bool needsDisplay = inWindow || line.get_subcommands().empty();
    const std::unique_ptr<QCoreApplication> application =
        needsDisplay ? connectToDisplay(programOnly, argv) : std::make_unique<QCoreApplication>(programOnly, argv);
    QCoreApplication::setApplicationName(QStringLiteral("Scriber"));
    const ImportRequest input{QString::fromStdString(file),
                              {QString::fromStdString(unit), QString::fromStdString(encoding)}};
    if (*info)
        return printInfo(input, asJson);
    if (*find)
        return printMatches(input, QString::fromStdString(query), asJson);
    if (*clashes)
        return printClashes(input, asJson);
    if (*converter) {
        const FormatInfo* format = formatNamedBy(QString::fromStdString(target));
        const ExportOptions options{
            .unit = QString::fromStdString(outUnit.empty() && format && !format->namesItsUnit() ? unit : outUnit),
            .meshesFinely = isFine};
        return convert(input, {QString::fromStdString(target), options, toQt(only), toQt(without)});
    }
    if (*script)
        return runScript(QString::fromStdString(file), toQt(arguments), inWindow);
    return showWindow(toQt(files), input.options);
}

} // namespace
} // namespace scriber

int main(int argc, char** argv)
{
    try {
        return scriber::run(argc, argv);
    } catch (const std::exception& error) {
        return scriber::fail(QString::fromUtf8(error.what()));
    }
}
