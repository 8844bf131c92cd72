#include "app/gui/shell/program.h"

#include "app/gui/browse/destinations.h"
#include "app/gui/common/job.h"
#include "app/gui/shell/main_window.h"
#include "data/store/open_knowledge.h"
#include "export/save_file.h"
#include "model/game/languages.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <QApplication>
#include <QBuffer>
#include <QCommandLineParser>
#include <QFile>
#include <QRegularExpression>
#include <QStandardPaths>

#include <array>
#include <cstdio>
#include <cstdlib>

namespace farlook::gui {
namespace {

constexpr auto window_help = R"(Usage: farlook-gui [NAME] [KEY=VALUE...] [options]

Opens Farlook's window. NAME is an article, item, monster, table or question, or one of
hero, prices, calendar, diff, audit, bulk-export and sokoban-solver.
KEY=VALUE fills in a question.

  --game ID              the game, such as 3.6.7; otherwise the one last used
  --language CODE        en, de or ja
  --pack FOLDER          add a game made by farlook-import
  --theme NAME           system, light or dark
  --size WIDTHxHEIGHT    the window's size, such as 1280x800
  --screenshot FILE.png  save the first full paint and exit, storing nothing
  --help, --version

Examples:
  farlook-gui moat --game 3.6.7
  farlook-gui enchant-armor 'item=+4 gray dragon scales'
)";

int fail_with(std::string_view cause) {
    std::fprintf(stderr, "farlook-gui: %s\n", simplified(cause).c_str());
    return 2;
}

/// Qt aborts when it finds no display, which is no crash and should not look like one.
void report_start_up_message(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type == QtFatalMsg) {
        std::_Exit(fail_with("the window cannot open; is there a display? The program farlook needs none"));
    }
    std::fprintf(stderr, "%s\n", qPrintable(message));
}

void parse_command_line(QCommandLineParser& parser, const QStringList& words) {
    std::vector<std::string> names{"--help", "--version"};
    parser.addOptions({QCommandLineOption(QStringList{"h", "help"}), QCommandLineOption("version")});
    for (const char* name : {"game", "language", "pack", "theme", "size", "screenshot"}) {
        parser.addOption(QCommandLineOption(name, QString(), "value"));
        names.push_back(std::string("--") + name);
    }
    if (!parser.parse(words)) {
        const QStringList unknown = parser.unknownOptionNames();
        throw BadInput(unknown.isEmpty()
                           ? Phrase(parser.errorText().toStdString())
                           : unknown_name(farlook::tr("option"), "--" + unknown.first().toStdString(), names));
    }
}

QSize parse_size(const QString& text) {
    const QRegularExpressionMatch parts = QRegularExpression("^([0-9]{1,4})[xX]([0-9]{1,4})$").match(text);
    const QSize size(parts.captured(1).toInt(), parts.captured(2).toInt());
    if (size.width() < 480 || size.height() < 360 || std::max(size.width(), size.height()) > 8000) {
        throw BadInput(farlook::tr("--size: %1 is not a size from 480x360 to 8000x8000, such as 1280x800")
                           .arg(in_quotes(text.toStdString())));
    }
    return size;
}

QJsonObject checked_choices(const QCommandLineParser& parser, const Knowledge& knowledge) {
    QJsonObject choices;
    if (parser.isSet("game")) {
        const Knowledge::Games games = knowledge.parse_games(parser.value("game").toStdString());
        if (games.size() != 1) {
            throw BadInput(
                farlook::tr("the window takes one game, such as --game %1").arg(knowledge.default_game().id()));
        }
        choices["game"] = qt(games.front()->id());
    }
    if (parser.isSet("language")) {
        choices["language"] = qt(language_named(knowledge, parser.value("language").toStdString()).code);
    }
    if (parser.isSet("theme")) {
        parse_theme(parser.value("theme").toStdString());
        choices["theme"] = parser.value("theme").toLower();
    }
    return choices;
}

Place place_for_operands(const Session& session, const QStringList& operands) {
    QStringList name;
    doc::Settings given;
    for (const QString& operand : operands) {
        if (!name.isEmpty() && operand.contains('=')) {
            given.emplace_back(operand.section('=', 0, 0).toStdString(), operand.section('=', 1).toStdString());
        } else {
            name << operand;
        }
    }
    return place_named(session, name.join(' ').toStdString(), given);
}

void save_screenshot(QWidget& window, const QString& path) {
    QApplication::processEvents();
    while (Job::any_busy()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    // A new size climbs the nested layouts one round of events at a time.
    constexpr int deepest_layout = 12;
    for (int round = 0; round < deepest_layout; ++round) {
        QApplication::sendPostedEvents();
    }
    QBuffer picture;
    window.grab().save(&picture, "PNG");
    save_file(QFile::encodeName(path).toStdString(), picture.data().toStdString());
}

int run_window(const QCommandLineParser& parser, char* program) {
    std::vector<std::string> packs;
    for (const QString& pack : parser.values("pack")) {
        packs.push_back(QFile::encodeName(pack).toStdString());
    }
    const std::unique_ptr<Knowledge> knowledge = open_knowledge(find_database(program), packs);
    WindowOptions options{.choices = checked_choices(parser, *knowledge), .remember = !parser.isSet("screenshot")};
    const QSize size = parser.isSet("size") ? parse_size(parser.value("size")) : QSize();

    int count = 1;
    std::array<char*, 2> arguments{program, nullptr};
    qInstallMessageHandler(report_start_up_message);
    const QApplication application(count, arguments.data());
    qInstallMessageHandler(nullptr);
    QApplication::setApplicationName("farlook");
    QApplication::setDesktopFileName("org.farlook.Farlook");
    Session session(*knowledge, QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    if (!parser.positionalArguments().isEmpty()) {
        options.first_place = [&] { return place_for_operands(session, parser.positionalArguments()); };
    }
    MainWindow window(session, options);
    if (size.isValid() || parser.isSet("screenshot")) {
        window.resize(size.isValid() ? size : QSize(1280, 800));
    }
    window.show();
    if (parser.isSet("screenshot")) {
        save_screenshot(window, parser.value("screenshot"));
        return 0;
    }
    return QApplication::exec();
}

} // namespace

int run_program(int argc, char** argv) {
    try {
        QStringList words;
        for (int index = 0; index < argc; ++index) {
            words << QString::fromLocal8Bit(argv[index]);
        }
        QCommandLineParser parser;
        parse_command_line(parser, words);
        if (parser.isSet("help") || parser.isSet("version")) {
            std::fputs(parser.isSet("help") ? window_help : "farlook-gui " FARLOOK_VERSION "\n", stdout);
            return 0;
        }
        return run_window(parser, argv[0]);
    } catch (const std::exception& error) {
        return fail_with(error.what());
    }
}

} // namespace farlook::gui
