import "../classroom/page.js";
import "../classroom/sign-out.js";
import "../classroom/review.js";
import "../classroom/remark.js";
import "../classroom/slides.js";
import "../classroom/import.js";
