// The manner of a scripted commander. The defaults are `lieutenant`; a search varies them to get different markers.
#pragma once

namespace vedette::aigles {

struct Style {
  double aggression = 0;  // points added to the worth of every charge; about -1 to 1
  double caution = 1;     // how much it fears the enemy's charges; at 0 it never forms square unless charged
  int flank_bias = 100;   // paces that it will go out of its way to reach a flank
  int wing = 0;           // paces by which it prefers targets on its right or, if negative, its left
  int deploy_at = 120;    // paces from the enemy at which an attacking column with no good charge forms line
};

}  // namespace vedette::aigles
