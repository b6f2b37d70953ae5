// Where Tallgrass chooses another rule than Showdown. Each function makes one Showdown battle follow Tallgrass's.
'use strict';
module.exports = {
};
