import { parseGradeInitial, getDailyIndex, type GradedDeal } from '../bank';
import table from './daily.json';

const DEALS_PER_DAY = 16;

/** Returns the first winnable deal of the 16 for `date`. The offsets are frozen, so solver changes cannot affect it. */
export function getKlondikeDailyDeal(date: string): GradedDeal {
  const dayIndex = getDailyIndex(date, table.offsets.length);
  const deal = table.first + DEALS_PER_DAY * dayIndex + parseInt(table.offsets.charAt(dayIndex), 16);
  return { deal, grade: parseGradeInitial(table.grades[dayIndex]) };
}
