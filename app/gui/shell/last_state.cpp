#include "app/gui/shell/last_state.h"

#include "app/gui/common/stored_file.h"
#include "model/game/languages.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <QLocale>

#include <algorithm>

namespace farlook::gui {
namespace {

StoredFile window_file(const Session& session) {
    return {session.folder() + "/window.json",
            R"({"tabs": [{"history": [{}]}], "preferences": {"hero": {"pasted": "", "edits": {}}}})"};
}

/// The hero's game is the window's, unless its pack was not loaded last time. Older files name only the window's.
QJsonObject with_heros_game(QJsonObject state, const Knowledge& knowledge) {
    QJsonObject preferences = state.value("preferences").toObject();
    QJsonObject hero = preferences.value("hero").toObject();
    const QString game = hero.value("game").toString(state.value("game").toString());
    hero["game"] = game;
    preferences["hero"] = hero;
    state["preferences"] = preferences;
    if (knowledge.find_game(game.toStdString()) != nullptr) {
        state["game"] = game;
    }
    return state;
}

const std::vector<std::string>& theme_names() {
    static const std::vector<std::string> names{"system", "light", "dark"};
    return names;
}

std::string one_of(const QString& wanted, const std::vector<std::string>& choices) {
    const auto found = std::find(choices.begin(), choices.end(), wanted.toStdString());
    return found == choices.end() ? choices.front() : *found;
}

} // namespace

QJsonObject LastState::read() {
    try {
        return with_heros_game(window_file(session_).read(), session_.knowledge());
    } catch (const BadInput& error) {
        problem_ = error.phrase();
        return {};
    }
}

void LastState::write(QJsonObject state) {
    const ExportOptions exports = session_.export_options(Format::MediaWiki);
    state["game"] = qt(session_.game().id());
    state["language"] = qt(session_.language().code);
    state["theme"] = qt(theme_names().at(static_cast<std::size_t>(session_.theme_choice())));
    state["zoom"] = session_.zoom();
    state["export-dialect"] = qt(dialect_name(exports.dialect));
    state["export-language"] = qt(exports.language.code);
    state["preferences"] = session_.preferences();
    try {
        window_file(session_).update([&](QJsonObject& content) { content = state; });
        problem_ = {};
    } catch (const BadInput& error) {
        if (std::exchange(problem_, error.phrase()).empty()) {
            session_.warn(error);
        }
    }
}

void restore_session(Session& session, const QJsonObject& state) {
    if (const Game* game = session.knowledge().find_game(state["game"].toString().toStdString())) {
        session.set_game(*game);
    }
    const std::vector<std::string> languages = language_codes(session.knowledge());
    const QString system_language = QLocale::system().uiLanguages().value(0).left(2);
    session.set_language(one_of(state["language"].toString(system_language), languages));
    session.set_theme(parse_theme(one_of(state["theme"].toString(), theme_names())));
    session.set_zoom(state["zoom"].toInt(100));
    session.set_export_options(
        parse_dialect(one_of(state["export-dialect"].toString(), dialect_names())),
        language_named(session.knowledge(), one_of(state["export-language"].toString(), languages)));
    session.preferences() = state["preferences"].toObject();
}

ThemeChoice parse_theme(const std::string& name) {
    const std::vector<std::string>& names = theme_names();
    const auto found = std::find(names.begin(), names.end(), lower_case(name));
    if (found == names.end()) {
        throw BadInput(unknown_name(farlook::tr("theme"), name, names));
    }
    return static_cast<ThemeChoice>(found - names.begin());
}

} // namespace farlook::gui
