//! Reading a formula.
//!
//! ```text
//! comparison = total [ ("<" | "<=" | ">" | ">=" | "==" | "!=") total ]
//! total      = product { ("+" | "-") product }
//! product    = factor { ("*" | "/") factor }
//! factor     = "-" factor | number | name | "(" comparison ")"
//!            | function "(" comparison { "," comparison } ")"
//! ```

use winnow::Parser;
use winnow::combinator::alt;
use winnow::error::EmptyError;
use winnow::token::{any, take_while};

use super::expression::{Binary, Expression, Fold, Unary, Variable};
use crate::heuristic::Heuristic;
use crate::notation::{decimal, excerpt, nearest};

/// The most characters in a formula.
const LONGEST: usize = 500;
/// The most parentheses and minus signs that anything may be inside.
const DEEPEST: usize = 32;

static NAMED: [Heuristic; Heuristic::NAMED.len()] = Heuristic::NAMED;
const FUNCTIONS: [&str; 6] = ["sum", "largest", "min", "max", "abs", "sqrt"];
const VARIABLES: [(&str, Variable); 8] = [
    ("tile", Variable::Tile),
    ("cost", Variable::Cost),
    ("row", Variable::Row),
    ("col", Variable::Column),
    ("goal_row", Variable::GoalRow),
    ("goal_col", Variable::GoalColumn),
    ("dx", Variable::Dx),
    ("dy", Variable::Dy),
];
const COMPARISONS: &[(&str, Binary)] = &[
    ("<", Binary::Compare([true, false, false])),
    ("<=", Binary::Compare([true, true, false])),
    (">", Binary::Compare([false, false, true])),
    (">=", Binary::Compare([false, true, true])),
    ("==", Binary::Compare([false, true, false])),
    ("!=", Binary::Compare([true, false, true])),
];

/// Why some text is not a formula, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("at character {} of the formula, {cause}", before.chars().count() + 1)]
pub struct SyntaxError {
    /// The text before the fault, and the text from there on.
    before: String,
    after: String,
    cause: String,
}

impl SyntaxError {
    /// Two lines: the text round the fault, and a caret under it.
    pub(crate) fn pointer(&self) -> [String; 2] {
        const CONTEXT: usize = 24;
        let skipped = self.before.chars().count().saturating_sub(CONTEXT);
        let before: String = self.before.chars().skip(skipped).collect();
        let before = if skipped > 0 { format!("…{before}") } else { before };
        let caret = " ".repeat(before.chars().count()) + "^";
        let shown = |text: &str| excerpt(&text.replace(char::is_whitespace, " "));
        [shown(&before) + &shown(&self.after), caret]
    }
}

/// Every word of the language.
pub(super) fn words() -> impl Iterator<Item = &'static str> {
    let names = NAMED.iter().map(Heuristic::name).chain(["inversions"]);
    names.chain(FUNCTIONS).chain(VARIABLES.map(|(name, _)| name))
}

/// Reads a whole formula.
pub(super) fn parse(text: &str) -> Result<Expression, SyntaxError> {
    let mut reader = Reader { text, rest: text.trim_start(), depth: 0, in_fold: false };
    if let Some((excess, _)) = text.char_indices().nth(LONGEST) {
        reader.rest = &text[excess..];
        return reader.fail(format!("it passes the limit of {LONGEST} characters: shorten it"));
    }
    let expression = reader.comparison()?;
    reader.expect("").map(|()| expression)
}

/// A place in a formula.
#[derive(Clone, Copy)]
struct Reader<'a> {
    text: &'a str,
    /// What is left. It begins with no space.
    rest: &'a str,
    depth: usize,
    in_fold: bool,
}

/// What a rule of the grammar has read.
type Reading = Result<Expression, SyntaxError>;

impl<'a> Reader<'a> {
    /// The next number, word or symbol. At the end it is empty.
    fn peek(&self) -> &'a str {
        let number = take_while(1.., |c: char| c.is_ascii_digit() || c == '.');
        let word = take_while(1.., |c: char| c.is_alphanumeric() || c == '_');
        let mut token = alt((number, word, "<=", ">=", "==", "!=", any.take()));
        let found: Result<_, EmptyError> = token.parse_next(&mut { self.rest });
        found.unwrap_or_default()
    }

    /// Passes the next token.
    fn advance(&mut self) {
        self.rest = self.rest[self.peek().len()..].trim_start();
    }

    /// An error at this place.
    fn fail<T>(&self, cause: String) -> Result<T, SyntaxError> {
        let before = self.text[..self.text.len() - self.rest.len()].to_owned();
        Err(SyntaxError { before, after: self.rest.to_owned(), cause })
    }

    /// Takes what must follow a complete expression: a closing parenthesis, or the end.
    fn expect(&mut self, closing: &str) -> Result<(), SyntaxError> {
        let cause = match self.peek() {
            token if token == closing => {
                self.advance();
                return Ok(());
            }
            "" => "a ( is still open: add )".to_owned(),
            ")" => "this ) closes nothing: remove it".to_owned(),
            "=" => "= is not a comparison: did you mean ==?".to_owned(),
            "^" => "there are no powers: multiply, as in dx*dx, or use sqrt".to_owned(),
            "," => "only min and max take several values: for a fraction, write 1.5".to_owned(),
            token => format!("\"{}\" can't come next: put + - * or / before it", excerpt(token)),
        };
        self.fail(cause)
    }

    /// Takes the next token if it is one of these operators.
    fn operator(&mut self, operators: &[(&str, Binary)]) -> Option<Binary> {
        let &(_, operator) = operators.iter().find(|(symbol, _)| *symbol == self.peek())?;
        self.advance();
        Some(operator)
    }

    /// Operands with operators between them, grouped from the left.
    fn chain(
        &mut self,
        operators: &[(&str, Binary)],
        operand: fn(&mut Self) -> Reading,
    ) -> Reading {
        let mut left = operand(self)?;
        while let Some(operator) = self.operator(operators) {
            left = Expression::Binary(operator, left.into(), operand(self)?.into());
        }
        Ok(left)
    }

    /// The grammar's `comparison`.
    fn comparison(&mut self) -> Reading {
        let left = self.total()?;
        let Some(operator) = self.operator(COMPARISONS) else { return Ok(left) };
        let right = self.total()?;
        if { *self }.operator(COMPARISONS).is_some() {
            return self.fail("comparisons don't chain: write (a<b)*(b<c)".to_owned());
        }
        Ok(Expression::Binary(operator, left.into(), right.into()))
    }

    /// The grammar's `total`.
    fn total(&mut self) -> Reading {
        self.chain(&[("+", Binary::Add), ("-", Binary::Subtract)], Self::product)
    }

    /// The grammar's `product`.
    fn product(&mut self) -> Reading {
        self.chain(&[("*", Binary::Multiply), ("/", Binary::Divide)], Self::factor)
    }

    /// The grammar's `factor`. Every nesting passes through here, so its limit is kept here.
    fn factor(&mut self) -> Reading {
        let (start, token) = (*self, self.peek().to_ascii_lowercase());
        if self.depth > DEEPEST {
            return self.fail(format!("it is nested more than {DEEPEST} deep: simplify it"));
        }
        self.advance();
        self.depth += 1;
        let factor = match token.chars().next() {
            Some('-') => {
                let zero = Expression::Number(0.0);
                Expression::Binary(Binary::Subtract, zero.into(), self.factor()?.into())
            }
            Some('(') => self.comparison().and_then(|inner| self.expect(")").map(|()| inner))?,
            Some('0'..='9' | '.') => match decimal(&token) {
                Some(number) => Expression::Number(number),
                None => return start.fail(format!("\"{}\" is not a number", excerpt(&token))),
            },
            _ if FUNCTIONS.contains(&token.as_str()) => self.call(&token, start)?,
            Some(letter) if letter.is_alphabetic() => start.name(&token)?,
            Some(_) => {
                let token = excerpt(&token);
                return start
                    .fail(format!("\"{token}\" is not a value: use a number, a name or ("));
            }
            None => return start.fail("a value is missing: add a number or a name".to_owned()),
        };
        self.depth -= 1;
        Ok(factor)
    }

    /// The arguments of the function whose name is at `start`.
    fn call(&mut self, function: &str, start: Self) -> Reading {
        let folds = matches!(function, "sum" | "largest");
        if folds && self.in_fold {
            return start.whole_board(function);
        }
        if self.peek() != "(" {
            return self.fail(format!("{function} needs parentheses: write {function}(…)"));
        }
        self.advance();
        self.in_fold |= folds;
        let call = match function {
            "sum" => Expression::Fold(Fold::Sum, self.comparison()?.into()),
            "largest" => Expression::Fold(Fold::Largest, self.comparison()?.into()),
            "abs" => Expression::Unary(Unary::Abs, self.comparison()?.into()),
            "sqrt" => Expression::Unary(Unary::Sqrt, self.comparison()?.into()),
            _ => {
                let operator = if function == "min" { Binary::Min } else { Binary::Max };
                let first = self.comparison()?;
                if self.peek() == ")" {
                    return self.fail(format!("{function} needs two values or more: add another"));
                }
                let mut all = first;
                while self.operator(&[(",", operator)]).is_some() {
                    all = Expression::Binary(operator, all.into(), self.comparison()?.into());
                }
                all
            }
        };
        self.in_fold = start.in_fold;
        self.expect(")").map(|()| call)
    }

    /// The meaning of the word that is next.
    fn name(&self, word: &str) -> Reading {
        if let Some(&(_, variable)) = VARIABLES.iter().find(|(name, _)| *name == word) {
            return match self.in_fold {
                true => Ok(Expression::Variable(variable)),
                false => self.fail(format!(
                    "{word} belongs to one tile: write sum({word}) or largest({word})"
                )),
            };
        }
        let named = NAMED.iter().find(|named| named.name() == word).cloned().map(Expression::Named);
        match named.or((word == "inversions").then_some(Expression::Inversions)) {
            Some(_) if self.in_fold => self.whole_board(word),
            Some(expression) => Ok(expression),
            None => self.fail(match nearest(word, words()) {
                Some(meant) => format!("\"{}\" is unknown: did you mean {meant}?", excerpt(word)),
                None => {
                    let choices = match self.in_fold {
                        true => "tile, cost, row, col, goal_row, goal_col, dx or dy",
                        false => "a heuristic such as manhattan, inversions, sum(…) or largest(…)",
                    };
                    format!("\"{}\" is unknown: use {choices}", excerpt(word))
                }
            }),
        }
    }

    /// The error for a word that has no meaning for one tile.
    fn whole_board(&self, word: &str) -> Reading {
        self.fail(format!("{word} is about the whole board: move it out of sum or largest"))
    }
}
