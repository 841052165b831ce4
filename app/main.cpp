#include "app/FileCommands.h"
#include "app/Info.h"
#include "app/Window.h"
#include "app/script/Script.h"
#include "app/support/Display.h"
#include "app/support/Terminal.h"
#include "model/base/Units.h"
#include "ui/view/StandardViews.h"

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

std::vector<std::string> toStd(const QStringList& words)
{
    std::vector<std::string> list;
    for (const QString& word : words)
        list.push_back(word.toStdString());
    return list;
}

std::optional<DeviceSize> sizeIn(const std::string& text)
{
    constexpr int largest = 8192;
    const QStringList sides = QString::fromStdString(text).split(u'x');
    const DeviceSize size{sides.front().toInt(), sides.back().toInt()};
    const bool isPossible =
        sides.size() <= 2 && std::min(size.width, size.height) >= 1 && std::max(size.width, size.height) <= largest;
    return isPossible ? std::optional(size) : std::nullopt;
}

/// Chooses UTF-8 where no locale is set, as in a container. Newer Qt would do the same, but with a warning each time.
void preferUtf8()
{
    for (const char* variable : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        const QByteArray locale = qgetenv(variable);
        if (locale == "C" || locale == "POSIX")
            qputenv(variable, "C.UTF-8");
        if (!locale.isEmpty())
            return;
    }
    qputenv("LC_CTYPE", "C.UTF-8");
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
    const CLI::IsMember isUnit(toStd(lengthUnits));
    const auto addImportOptions = [&](CLI::App& command) {
        command.add_option("--unit", unit, "The unit of STL, OBJ, BREP and DXF files")->check(isUnit);
        command.add_option("--encoding", encoding, "The encoding of names, such as GBK, if it is detected wrongly");
    };
    addImportOptions(line);

    std::string file;
    bool asJson = false;
    const auto addFileCommand = [&](const char* name, const char* purpose) {
        CLI::App* command = line.add_subcommand(name, purpose);
        command->add_option("FILE", file, "A Scriber, STEP, IGES, BREP, STL, OBJ, glTF, 3MF or DXF file")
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
    std::string gap;
    CLI::App* clearances = addFileCommand("clearances", "List the parts that are nearer than a gap");
    clearances->add_option("GAP", gap, "In millimetres, or with a unit, as '0.02 in'")->required()->type_name("");
    for (CLI::App* command : {info, find, clashes, clearances})
        command->add_flag("--json", asJson, "Print JSON");
    std::vector<std::string> ignoredWithin;
    for (CLI::App* command : {clashes, clearances})
        command->add_option("--ignore-within", ignoredWithin, "Leave out the pairs within the groups of this name")
            ->type_name("NAME")
            ->allow_extra_args(false);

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

    std::string size = "512";
    std::string view = "isometric";
    CLI::App* renderer = addFileCommand("render", "Draw a picture of a file, with no need of a display");
    renderer->add_option("OUT", target, "Ends in .png or .jpg")->required()->type_name("");
    renderer->add_option("--size", size, "In pixels, as 512 or 800x600")
        ->type_name("SIZE")
        ->check([](const std::string& text) {
            return sizeIn(text) ? "" : "write it as 512 or 800x600, with sides from 1 to 8192";
        });
    renderer->add_option("--view", view, "The side to look from")
        ->check(CLI::IsMember({"isometric", "front", "back", "left", "right", "top", "bottom"}));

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

    preferUtf8();
    int programOnly = 1; // Qt would take arguments such as -style for itself.
    const bool needsDisplay = inWindow || line.get_subcommands().empty();
    const std::unique_ptr<QCoreApplication> application =
        needsDisplay ? connectToDisplay(programOnly, argv) : std::make_unique<QCoreApplication>(programOnly, argv);
    QCoreApplication::setApplicationName(QStringLiteral("Scriber"));
    QCoreApplication::setApplicationVersion(QStringLiteral(SCRIBER_VERSION));
    installTranslations();
    const ImportRequest input{QString::fromStdString(file),
                              {QString::fromStdString(unit), QString::fromStdString(encoding)}};
    if (*info)
        return printInfo(input, asJson);
    if (*find)
        return printMatches(input, QString::fromStdString(query), asJson);
    if (*clashes)
        return printClashes(input, toQt(ignoredWithin), asJson);
    if (*clearances)
        return printClearances(input, QString::fromStdString(gap), toQt(ignoredWithin), asJson);
    if (*converter) {
        const FormatInfo* format = formatNamedBy(QString::fromStdString(target));
        const ExportOptions options{
            .unit = QString::fromStdString(outUnit.empty() && format && !format->namesItsUnit() ? unit : outUnit),
            .meshesFinely = isFine};
        return convert(input, {QString::fromStdString(target), options, toQt(only), toQt(without)});
    }
    if (*renderer)
        return render(input, QString::fromStdString(target),
                      std::ranges::find(standardViews(), QString::fromStdString(view), &StandardView::id)->towardEye,
                      *sizeIn(size));
    if (*script)
        return runScript(QString::fromStdString(file), toQt(arguments), inWindow);
    return showWindow(toQt(files), input.options);
}

} // namespace
} // namespace scriber

int main(int argc, char** argv)
{
    try {
        return scriber::withOutputChecked(scriber::run(argc, argv));
    } catch (const std::exception& error) {
        return scriber::fail(QString::fromUtf8(error.what()));
    }
}
