#pragma once

#include "model/pages/subjects.h"

namespace farlook::gui {

/// The game's questions, by subject. Those that Farlook cannot answer for it are left out.
pages::Subject question_subjects(const Game& game);

/// A branch of the tree as a page of links.
doc::Document subject_document(const pages::Subject& subject, const Game& game);
/// The top branch with that English title. Throws NotFound.
doc::Document subject_document(const Knowledge& knowledge, const Game& game, const std::string& title);

/// Why there is no page of that name, and what a search finds instead.
doc::Document missing_page(const Knowledge& knowledge, const Game& game, const std::string& name, const Phrase& reason);

} // namespace farlook::gui
