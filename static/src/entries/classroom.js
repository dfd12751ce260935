import "../classroom/page.js";
import "../classroom/sign-out.js";
import "../classroom/review.js";
import "../classroom/import.js";
