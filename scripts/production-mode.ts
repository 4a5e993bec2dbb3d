// Imported first, since React picks its development or production code as it loads.
process.env.NODE_ENV = 'production';
