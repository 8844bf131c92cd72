#pragma once

#include "model/pages/offers/offers.h"
#include "model/pages/renderer.h"

namespace farlook::pages {

/// A section with the offers' live odds, which are hers if there is a hero, and then links to the other questions.
void add_odds(doc::Document& page, const Renderer& renderer, const std::vector<Offer>& offers,
              const std::shared_ptr<const Hero>& hero = {});

/// The same as one list, for an article, which has a section of odds of its own.
void add_questions(doc::Document& page, const Renderer& renderer, const std::vector<Offer>& offers);

} // namespace farlook::pages
