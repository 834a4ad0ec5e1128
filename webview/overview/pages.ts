// Today and Statistics share one bundle, so that their common code is packaged once.
import '../statistics/statistics';
import '../daily/today';
